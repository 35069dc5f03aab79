"""What every part of the app shares: its settings, folders and network addresses, and its way with CSV."""
