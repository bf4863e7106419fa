"""`phoneyard datasets`."""

import typer

from phoneyard.cli.options import AsJson, NamespaceOption
from phoneyard.cli.output import print_json, print_table
from phoneyard.cli.stored import SecretName, open_datasets

app = typer.Typer(add_completion=False)


@app.command()
def datasets(
    namespace: NamespaceOption = None, secret: SecretName = None, as_json: AsJson = False
) -> None:
    """List the data sets that `sft.data` can name."""
    found = open_datasets(namespace, secret).committed()
    if as_json:
        print_json([dataset.model_dump(mode="json") for dataset in found])
    elif not found:
        typer.echo("No data sets. `phoneyard import` makes one.")
    else:
        rows = []
        for each in found:
            counts = (f"{count:,}" for count in (each.episodes, each.successes, each.steps))
            rows.append(
                (each.reference, each.source_format, *counts, f"{each.created_at:%Y-%m-%d}")
            )
        print_table(("DATA SET", "FORMAT", "EPISODES", "SUCCESSES", "STEPS", "IMPORTED"), rows)
