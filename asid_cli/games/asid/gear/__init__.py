"""Items, inventories, handling weapons, and the shop."""
