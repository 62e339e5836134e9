"""HTTP, WebSocket, pages, and the work that a node does in the background."""
