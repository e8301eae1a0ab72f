from dataclasses import replace

import numpy as np
import pytest

from oddville.agents.inner import equations
from oddville.common.errors import InputError
from oddville.experiments.scorecard.data import Data
from oddville.experiments.scorecard.moods import fitting
from oddville.experiments.scorecard.moods.figures import Reports, measure
from oddville.experiments.scorecard.moods.people import fitted_and_held_out
from oddville.experiments.scorecard.moods.town import town_reports

HEADER = "person,therapy,period,day,beep,cheerful,sad,worried,event,neuroticism"


def data(folder, rows):
    (folder / "moods").mkdir()
    (folder / "moods" / "reports.csv").write_text("\n".join([HEADER, *rows]))
    return Data(folder)


def test_people_are_split_whole_and_gaps_stay_gaps(tmp_path):
    rows = [f"{person},{person % 2},0,1,{beep},4,{person},,0,30" for person in range(1, 7) for beep in (1, 3)]
    parts = fitted_and_held_out(data(tmp_path, rows))
    assert [len(part.treated) for part in parts] == [4, 2]
    assert sorted(mean for part in parts for mean in part.means("sadness")) == [1, 2, 3, 4, 5, 6]
    assert np.isnan(parts[0].levels["sadness"][:, 0, 0, 1]).all()


def test_a_report_out_of_range_is_refused(tmp_path):
    with pytest.raises(InputError, match="'beep' must be a whole number from 1 to 10"):
        fitted_and_held_out(data(tmp_path, ["1,0,0,1,0,4,2,2,0,30"]))


def test_the_figures_find_what_was_put_in():
    random = np.random.default_rng(0)
    own, treated = random.standard_normal(2000), np.arange(2000) % 2 == 0
    sadness = own[:, None, None, None] + random.standard_normal((2000, 2, 6, 10))
    sadness[treated, 1] -= 0.5 * np.sqrt(2 / 60)
    reports = Reports({"sadness": sadness, "happiness": -sadness}, own, treated)
    wanted = {
        "between": 0.5,
        "neuroticism": 1,
        "report_before": 0,
        "cheerfulness": -1,
        "therapy_sadness": -0.5,
    }
    assert {name: measure(reports, name) for name in wanted} == pytest.approx(wanted, abs=0.08)


def test_the_quick_simulation_of_the_fit_behaves_as_the_town_does():
    logged, shipped = fitting.log_a_town(12), equations.shipped()
    quick, town = fitting.simulate(shipped, logged, 8), town_reports(12, 1, with_therapy=False)
    for name, people in (("report_before", 0.45), ("cheerfulness", -0.55), ("worry", 0.5)):
        assert measure(town, name) == pytest.approx(measure(quick, name), abs=0.15)
        assert measure(town, name) == pytest.approx(people, abs=0.2)
    steadier = fitting.simulate(replace(shipped, jolt=0.0), logged, 8)
    assert measure(steadier, "between") > measure(quick, "between") + 0.1
