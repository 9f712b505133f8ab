"""The tables of a campaign file: a header, and one table for each kind of record."""

from functools import cache
from typing import cast

from sqlalchemy import Table
from sqlmodel import Field, SQLModel


class Header(SQLModel, table=True):
    system: str = Field(primary_key=True)
    revision: str
    """New with every write, so that a program notices when another has written. See also `mark_of_write`."""


class RecordRow(SQLModel, table=True):
    """The pattern for each kind's table. No file has this table itself."""

    id: str = Field(primary_key=True)
    position: int
    name: str
    fields: str
    """The record's other fields, as a JSON object."""


def table_of(row_type: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[cast(str, row_type.__tablename__)]


@cache
def table_for(kind: str) -> Table:
    """Made on demand, since each game declares its own kinds of record."""
    return table_of(RecordRow).to_metadata(SQLModel.metadata, name=kind)
