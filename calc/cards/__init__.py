"""Cards, and the chances of drawing them."""
