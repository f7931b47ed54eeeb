"""What children are asked, how they are helped, and what their answers say of them."""
