"""Memory for work that makes many short-lived arrays."""


def reuse_freed_memory() -> None:
    """Stop glibc from handing such arrays back to the system each time, which can double the work.

    It does so until it has once seen a large block freed (see mallopt(3)). This one is never touched, so it
    takes no time and no real memory.
    """
    bytes(30_000_000)
