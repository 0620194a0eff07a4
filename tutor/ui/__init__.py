"""What the user sees: `controller` decides it with no widget, `widgets` and `screens` show it, `js` draws the board."""
