"""Events, sheets and odds as text, tables, HTML or JSON."""
