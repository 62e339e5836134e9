"""The JSON and WebSocket routes of docs/api.md."""
