"""Runs a member's program: unconfined, in WebAssembly or in bubblewrap, behind one interface."""
