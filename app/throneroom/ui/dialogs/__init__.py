"""What is laid over the table now and then."""
