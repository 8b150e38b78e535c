"""What roles may do. A table's adds to the history and moves the balances; a reader's reads."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final, LiteralString

from controller.errors import StudtableError
from controller.link.connect import read_password
from controller.link.database import Database

_TO_READ: Final[tuple[LiteralString, ...]] = (
    "USAGE ON SCHEMA studtable",
    "SELECT ON ALL TABLES IN SCHEMA studtable",  # of the copies, a role sees only its own
)
TO_COPY: Final[tuple[LiteralString, ...]] = (
    "SELECT, INSERT (key, name, identity) ON copies",
    "SELECT, INSERT ON copied_records",
    "SELECT, INSERT, UPDATE (at, seq, checkpoint) ON copied_states",
)
_TO_PLAY: Final[tuple[LiteralString, ...]] = (
    *_TO_READ,
    "INSERT ON members, postings, ledger",
    "INSERT, UPDATE ON totals",
    "UPDATE (identity, terms, seen_at) ON members",
    "UPDATE (posting, meter, reserve, floor, contributions, top_ups, adjustments, prizes) ON pool",
    "UPDATE (levels) ON pool",
    *TO_COPY,
    "INSERT (name, identity, summary), UPDATE (at, backend, summary) ON live_tables",
    "SELECT, INSERT, UPDATE ON indexed_copies, summaries, indexed_rounds",
)
_LONGEST_NAME: Final = 63
_OURS: Final = "Made by studtable"
"""A role's comment, which outlasts the grants that a restore takes away."""


def renew_grants(database: Database) -> None:
    """Give every role that could post, or read the pool, what that takes in today's schema."""
    for role, plays in _roles(database):
        for grant in _TO_PLAY if plays else _TO_READ:
            database.define("GRANT " + grant + " TO {role}", role=role)
    for role in _readers(database):
        _let_read(database, role)


def locked_out(database: Database) -> list[tuple[str, str]]:
    """Each of the pool's tables whose last role can no longer play, with that role."""
    return database.rows(
        """
        SELECT name, role FROM (
            SELECT DISTINCT ON (identity) members.name, role
            FROM members JOIN copies USING (identity) ORDER BY identity, copies.number DESC
        ) AS used LEFT JOIN pg_roles ON rolname = role
        WHERE (
            has_table_privilege(oid, 'postings', 'INSERT')
            AND has_database_privilege(oid, current_database(), 'CONNECT')
        ) IS NOT TRUE ORDER BY name
        """
    )


def is_in_use(database: Database, role: str) -> bool:
    """Whether something may be logging in with its password, to this database or to another."""
    return bool(
        database.row(
            """
            SELECT true FROM pg_roles WHERE rolname = %(role)s AND (
                shobj_description(oid, 'pg_authid') = %(ours)s OR oid IN (
                    SELECT refobjid FROM pg_shdepend WHERE refclassid = 'pg_authid'::regclass
                )
            )
            """,
            role=role,
            ours=_OURS,
        )
    )


def add_role(database: Database, role: str, password: str | None) -> None:
    """Make the role if there is none, and give it a table's grants."""
    if role in _readers(database):
        raise StudtableError(f"The role {role!r} reads every table's records. Name another.")
    _make_role(database, role, password, "a table")
    database.define("GRANT INSERT ON postings TO {role}", role=role)
    renew_grants(database)
    _admit_only_the_pools_roles(database)


def add_reading_role(database: Database, role: str, password: str | None) -> None:
    """Make the role if there is none, and let it read all but the tables' saved states."""
    _make_role(database, role, password, "a reader")
    if database.row(
        "SELECT true FROM pg_class"
        " WHERE relnamespace = 'studtable'::regnamespace AND relkind IN ('r', 'p')"
        " AND has_any_column_privilege(%(role)s, oid, 'INSERT, UPDATE')",
        role=role,
    ):
        raise StudtableError(f"The role {role!r} can write to the pool. Name another.")
    _let_read(database, role)
    _admit_only_the_pools_roles(database)


def _let_read(database: Database, role: str) -> None:
    """It finds the guarded tables itself, so a migration that adds one has nothing to do here."""
    for grant in _TO_READ:
        database.define("GRANT " + grant + " TO {role}", role=role)
    database.define("REVOKE ALL ON copied_states FROM {role}", role=role)
    for table, policy in database.rows(
        """
        SELECT relname, 'reader_' || md5(rolname) FROM pg_class, pg_roles
        WHERE relnamespace = 'studtable'::regnamespace AND relrowsecurity AND rolname = %(role)s
            AND relname <> 'copied_states' AND NOT EXISTS (
                SELECT FROM pg_policy WHERE polrelid = pg_class.oid AND pg_roles.oid = ANY(polroles)
            )
        ORDER BY relname
        """,
        role=role,
    ):
        database.define(
            "CREATE POLICY {policy} ON {table} FOR SELECT TO {role} USING (true)",
            policy=policy,
            table=table,
            role=role,
        )


def _readers(database: Database) -> list[str]:
    found = database.rows(
        "SELECT DISTINCT rolname FROM pg_policy JOIN pg_roles ON pg_roles.oid = ANY(polroles)"
        " WHERE polrelid = 'copies'::regclass"
    )
    return [role for (role,) in found]


def _make_role(database: Database, role: str, password: str | None, user: str) -> None:
    if not role.strip() or not role.isprintable() or len(role.encode()) > _LONGEST_NAME:
        raise StudtableError(f"A role's name is one line of up to {_LONGEST_NAME} bytes.")
    found = database.row(
        "SELECT rolsuper OR rolcreaterole OR rolbypassrls OR pg_has_role(oid, ("
        " SELECT relowner FROM pg_class WHERE oid = 'pool'::regclass), 'MEMBER')"
        " FROM pg_roles WHERE rolname = %(role)s",
        role=role,
    )
    if found == (True,):
        raise StudtableError(f"The role {role!r} can do more than {user} should. Name another.")
    if not found and password is None:
        raise StudtableError(f"There is no role {role!r}. To make it, add --password-file FILE.")
    if password is not None:
        _require_say_over(database, role)
        if not found:
            database.define("CREATE ROLE {role} LOGIN", role=role)
            database.define("COMMENT ON ROLE {role} IS '" + _OURS + "'", role=role)
        database.set_password(role, password)


def _require_say_over(database: Database, role: str) -> None:
    """From PostgreSQL 16 on, CREATEROLE covers only the roles that its holder has made."""
    is_superuser, makes_roles, lacks_option = database.row(
        """
        SELECT rolsuper, rolcreaterole, current_setting('server_version_num')::integer >= 160000
            AND EXISTS (
                SELECT FROM pg_roles
                WHERE rolname = %(role)s AND NOT pg_has_role(oid, 'MEMBER WITH ADMIN OPTION')
            )
        FROM pg_roles WHERE rolname = user
        """,
        role=role,
    )
    if not (is_superuser or makes_roles):
        raise StudtableError(
            "The pool's owner lacks CREATEROLE. Have a superuser give it that, or make the "
            "role, and then leave out --password-file."
        )
    if lacks_option:
        raise StudtableError(
            f"The pool's owner needs ADMIN OPTION on the role {role!r} to set its password. Have a "
            "superuser run GRANT ... TO ... WITH ADMIN OPTION, or set the password, and then leave "
            "out --password-file."
        )


@contextmanager
def password_in(file: Path) -> Iterator[tuple[str, bool]]:
    """A file's password, and whether it is new. A new file is private, and goes if this fails."""
    try:
        descriptor = os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    except FileExistsError:
        descriptor = None
    except OSError as error:
        raise StudtableError(f"{file} cannot be made ({error.strerror}).") from None
    if descriptor is None:
        yield read_password(str(file)), False
        return
    try:
        password = secrets.token_urlsafe(32)
        with os.fdopen(descriptor, "w") as opened:
            opened.write(password + "\n")
        yield password, True
    except BaseException:
        file.unlink()
        raise


def _roles(database: Database) -> list[tuple[str, bool]]:
    """Those with grants of their own on the postings, and whether each may post."""
    return database.rows(
        """
        SELECT rolname, bool_or(privilege_type = 'INSERT')
        FROM pg_class, aclexplode(relacl) JOIN pg_roles ON pg_roles.oid = grantee
        WHERE pg_class.oid = 'postings'::regclass AND grantee <> relowner
            AND privilege_type IN ('SELECT', 'INSERT')
        GROUP BY rolname
        """
    )


def _admit_only_the_pools_roles(database: Database) -> None:
    """Any role that can connect could hold a table's lock. A shared database is left open."""
    name, is_shared = database.row(
        """
        SELECT current_database(), current_database() = 'postgres' OR EXISTS (
            SELECT FROM pg_tables
            WHERE schemaname NOT IN ('studtable', 'pg_catalog', 'information_schema')
        )
        """
    )
    for role, _ in _roles(database):
        database.define("GRANT CONNECT ON DATABASE {name} TO {role}", name=name, role=role)
    if not is_shared:
        database.define("REVOKE ALL ON DATABASE {name} FROM PUBLIC", name=name)
