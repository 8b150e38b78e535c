"""JSON in and out, and the one shape that every refusal takes."""

from typing import TypeVar

import msgspec
from aiohttp import web

T = TypeVar("T")


class ApiError(Exception):
    """Becomes `{"error": code, "message": ...}`. Pages translate the code."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code

    def reply(self) -> web.Response:
        return json_reply({"error": self.code, "message": str(self)}, self.status)


def json_reply(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body), status=status, content_type="application/json"
    )


async def read_json(request: web.Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await request.read(), type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ApiError(400, "bad_request", f"Cannot read the request: {error}.") from error
