"""Addresses, network interfaces, and finding tables nearby."""
