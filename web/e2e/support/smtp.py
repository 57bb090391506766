"""A real SMTP server on a free loopback port. It prints its port, and then each mail as a line of JSON."""

import asyncio
import email
import email.policy
import json
import logging

from aiosmtpd.smtp import SMTP, AuthResult


def authenticate(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login, given.password) == (b"parlor", b"mail password"), handled=False)


class Printer:
    async def handle_DATA(self, server, session, envelope):
        if not session.authenticated:
            return "530 Authentication required"
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        parts = {kind: message.get_body(kind).get_content() for kind in ("plain", "html")}
        headers = {name.lower(): str(value) for name, value in message.items()}
        print(json.dumps({"to": envelope.rcpt_tos[0], "headers": headers, **parts}), flush=True)
        return "250 OK"


async def main():
    loop = asyncio.get_running_loop()
    options = {"hostname": "localhost", "authenticator": authenticate, "auth_require_tls": False}
    server = await loop.create_server(lambda: SMTP(Printer(), **options), "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


# aiosmtpd warns of its own deprecated code at every sign-in.
logging.getLogger("mail.log").setLevel(logging.ERROR)
asyncio.run(main())
