"""YAML and JSON in and out, safe saves, and the rule tables."""
