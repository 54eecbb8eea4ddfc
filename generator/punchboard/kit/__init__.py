"""What leaves the designer's desk: the playtest kit, the answers that come back, and exports."""
