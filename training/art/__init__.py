"""Our own procedural paintings of the pieces and of what lies around them."""
