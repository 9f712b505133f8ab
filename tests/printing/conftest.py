import pytest

from tests.making import write_json
from tests.printing.reading import pages_of


@pytest.fixture
def printed(armoury, qapp, tmp_path):
    """Run `armoury print` on a campaign of these characters, and read the pages back."""

    def run(characters, *options, system="orkworld", **content):
        source = write_json(tmp_path / "campaign.json", system, characters=characters, **content)
        ran = armoury("print", source, tmp_path / "out.pdf", "--paper", "a4", *options)
        assert (ran.status, ran.err) == (0, "")
        return pages_of(tmp_path / "out.pdf")

    return run
