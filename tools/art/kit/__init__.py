"""Drawing code that any machine's art may call. It knows no machine by name."""
