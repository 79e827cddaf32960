"""Proof that pages and scripts agree. It reads published files only, never a Plan."""
