"""The host on a laptop or a server: HTTP, keys, quotas, queues and the reader's process."""
