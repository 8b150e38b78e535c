"""The rules of play, with no I/O, clock or threads.

Its interface is `table.Table`, the `events` and `actions` that go in, the `records` and `view`
that come out, and the `forms` that help a client fill in an action. Storing it also
takes `state` and `recorder`.
"""
