"""All SQL. Each function takes a connection and is run as one transaction."""
