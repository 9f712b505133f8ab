"""The tables of a campaign file: a header, and one table for each kind of record."""

from functools import cache
from typing import cast

from sqlalchemy import Table
from sqlmodel import Field, SQLModel


class Header(SQLModel, table=True):
    system: str = Field(primary_key=True)
    revision: str
    """New with every write, so that a program notices when another has written. See also `mark_of_write`."""


class RecordRow(SQLModel):
    id: str = Field(primary_key=True)
    position: int
    name: str
    fields: str
    """The record's other fields, as a JSON object."""


def table_of(row_type: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[cast(str, row_type.__tablename__)]


@cache
def row_type(kind: str) -> type[RecordRow]:
    """The table for a kind of record. It is made on demand, since each game declares its own kinds."""
    return cast("type[RecordRow]", type(f"Row_{kind}", (RecordRow,), {"__tablename__": kind}, table=True))
