"""The server's link between a page and its kernel, set to send small messages at once. jupyter/ names it."""

from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection


class UndelayedConnection(ZMQChannelsWebsocketConnection):
    """Left to itself, TCP holds back the answer to a click for up to 40 ms, to see whether more will follow."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()  # type: ignore[no-untyped-call, unused-ignore]
