"""What the answers tell the teacher."""
