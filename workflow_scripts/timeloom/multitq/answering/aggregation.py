"""Multi-granularity time aggregation (MultiTQ §4.2): months from days, years from months."""

import functools

import torch
from torch import Tensor, nn

from timeloom.multitq.embeddings.vocabulary import Vocabulary
from timeloom.time.period import Period, period_around

_ABSENT = -1
# A month has a position for each day and a year for each month, and both have a position 0.
_MONTH_POSITIONS, _YEAR_POSITIONS = 32, 13


class Calendar:
    """One numbering of a question's possible times: steps, then months, then years, then none."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        steps = vocabulary.steps
        months = sorted(
            {period_around(step.first, "month") for step in steps if step.granularity != "year"}
        )
        years = sorted({period_around(step.first, "year") for step in steps})
        self.periods = [*steps, *months, *years]
        self.first_month, self.first_year = len(steps), len(steps) + len(months)
        self.undated = len(self.periods)
        # Later entries win, so a month or year means its aggregate rather than its own step.
        self._indices = {period: index for index, period in enumerate(self.periods)}
        self._nearest = functools.cache(vocabulary.nearest_step)
        # Members stand at their calendar positions; 0 is for facts dated by the whole period.
        self.members = torch.full((len(months) + len(years), _MONTH_POSITIONS), _ABSENT)
        for index, period in enumerate(self.periods[: self.first_year]):
            if index < self.first_month and period.granularity != "day":
                whole, position = period, 0
            else:
                whole = period_around(period.first, "month" if index < self.first_month else "year")
                position = period.parts[-1]
            self.members[self._indices[whole] - self.first_month, position] = index

    def index(self, period: Period | None) -> int:
        """Return a period's index, or that of the nearest step if the graph has nothing then."""
        if period is None:
            return self.undated
        return self._indices[period] if period in self._indices else self._nearest(period)


def sinusoids(length: int, width: int) -> Tensor:
    """Return the position encodings of Eq. 4: [length, width]."""
    angles = torch.arange(length)[:, None] / 10_000 ** (torch.arange(0, width, 2) / width)
    return torch.stack([angles.sin(), angles.cos()], dim=-1).flatten(1)


class Fusion(nn.Module):
    """The Transformer of Eq. 5, which fuses days into a month or months into a year.

    Its output is added to the members' mean, so that training starts in TComplEx's space.
    """

    def __init__(self, width: int, layers: int, heads: int, dropout: float) -> None:
        super().__init__()
        layer = nn.TransformerEncoderLayer(width, heads, 2 * width, dropout, batch_first=True)
        self.transformer = nn.TransformerEncoder(layer, layers, enable_nested_tensor=False)
        self.summary = nn.Parameter(torch.randn(1, 1, width))
        self.output = nn.Linear(width, width, bias=False)
        nn.init.zeros_(self.output.weight)

    def forward(self, members: Tensor, present: Tensor) -> Tensor:
        """[periods, positions, width] and [periods, positions] → [periods, width]."""
        count, length, width = members.shape
        tokens = members + sinusoids(length, width).to(members.device)
        tokens = torch.cat([self.summary.expand(count, -1, -1), tokens], dim=1)
        padding = nn.functional.pad(~present, (1, 0))
        summary = self.transformer(tokens, src_key_padding_mask=padding)[:, 0]
        mean = (members * present[..., None]).sum(1) / present.sum(1, keepdim=True)
        fused: Tensor = mean + self.output(summary) / width**0.5
        return fused


class TimeEncoder(nn.Module):
    """MultiQA's vector for a question's time, at any granularity."""

    members: Tensor

    def __init__(
        self, calendar: Calendar, width: int, layers: int, heads: int, dropout: float
    ) -> None:
        super().__init__()
        self.calendar = calendar
        self.register_buffer("members", calendar.members, persistent=False)
        self.days_to_month = Fusion(width, layers, heads, dropout)
        self.months_to_year = Fusion(width, layers, heads, dropout)
        self.undated_shift = nn.Parameter(torch.zeros(1, width))

    def forward(self, times: Tensor, steps: Tensor) -> Tensor:
        """[batch] calendar indices and [steps, width] → [batch, width].

        Each distinct month and year that the batch needs is aggregated once.
        """
        calendar = self.calendar
        blank = steps.new_zeros(calendar.undated - len(steps), steps.shape[1])
        table = torch.cat([steps, blank, steps.mean(0, keepdim=True) + self.undated_shift])
        years = times[(times >= calendar.first_year) & (times < calendar.undated)].unique()
        needed = torch.cat([times, self.members[years - calendar.first_month].flatten()])
        months = needed[(needed >= calendar.first_month) & (needed < calendar.first_year)].unique()
        for periods, fusion, length in (
            (months, self.days_to_month, _MONTH_POSITIONS),
            (years, self.months_to_year, _YEAR_POSITIONS),
        ):
            if len(periods):
                members = self.members[periods - calendar.first_month, :length]
                fused = fusion(table[members.clamp(min=0)], members != _ABSENT)
                table = table.index_copy(0, periods, fused)
        return table.index_select(0, times)
