"""What must outlive the process, in SQL. Queries are plain functions of a connection."""
