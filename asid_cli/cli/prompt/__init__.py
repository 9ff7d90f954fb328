"""The prompt of `asid play`. It spells short lines out, and hands them to the usual verbs."""
