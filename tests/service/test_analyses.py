from contextlib import closing

from tests.service.shop import SHOP, A, B, C, GatedRunner, eventually
from whyplan.planning.outcomes import Analysis
from whyplan.service.assistant import Assistant
from whyplan.service.comparing import only_in


def test_what_is_known_grows_from_nothing_to_all(assistant, project):
    assistant.goals.edit(project.id, C, utility=4)
    nothing = assistant.analysis.known(project.id)
    assert (nothing.status, nothing.conflicts, assistant.analysis.clashes(project.id, [B])) == ("partial", (), {})
    found = assistant.analysis.complete(project.id)
    assert (found.status, found.conflicts, found.corrections) == ("complete", ((B, C),), ((B,), (C,)))
    assert found.best_utility == 5
    assert assistant.analysis.known(project.id) == found
    assert assistant.analysis.clashes(project.id, [A, B]) == {C: (B, C)}
    assert assistant.analysis.clashes(project.id, [A]) == {}
    assert assistant.analysis.enforced(assistant.steps.create(project.id, [A, B]).id).conflicts == ()


def test_a_restart_and_another_project_reuse_the_work(stored):
    first = stored.projects.create(SHOP).id
    stored.steps.create(first, [B])
    stored.analysis.complete(first)
    restarted = Assistant(stored.database, runner := GatedRunner())
    second = restarted.projects.create(SHOP).id
    step = restarted.steps.create(second, [B])
    assert restarted.turns.send(step.id, f"/S-why-not {C}").explanation == ((B,),)
    assert restarted.analysis.start(second) is None
    assert runner.requests == []


def test_the_analysis_runs_ahead_and_holds_up_no_question(assistant):
    with closing(Assistant(assistant.database, runner := GatedRunner("analyse"), analyses_ahead=True)) as eager:
        project = eager.projects.create(SHOP).id
        step = eager.steps.create(project, [B, C])
        assert eager.turns.send(step.id, "/US-why").explanation == ((B, C),)
        [job] = eager.jobs.list().items
        assert job.is_open and job.id == eager.analysis.start(project).id
        assert eager.analysis.known(project).conflicts == ((B, C),)

        never = eager.goals.add(project, "G !done(a)").id
        assert job.id not in [each.id for each in eager.jobs.list().items]
        runner.gate.set()
        eventually(lambda: eager.analysis.known(project).status == "complete")
        assert set(eager.analysis.known(project).conflicts) == {(B, C), (A, never)}


def test_a_cancelled_analysis_stays_cancelled_until_asked_for_again(assistant, project):
    with closing(Assistant(assistant.database, runner := GatedRunner("analyse"))) as held:
        job = held.analysis.start(project.id)
        eventually(lambda: runner.requests)
        held.jobs.cancel(job.id)
        assert held.analysis.start(project.id).status == "cancelled"
        assert held.analysis.start(project.id, again=True).is_open
        runner.gate.set()
        assert held.jobs.wait(job.id, 240).status == "done"
        assert held.analysis.known(project.id).status == "complete"


def test_an_analysis_is_done_again_if_its_result_was_deleted(assistant, project):
    assistant.jobs.wait(assistant.analysis.start(project.id).id, 240)
    assistant.projects.delete(assistant.projects.create(SHOP).id)
    with closing(Assistant(assistant.database)) as restarted:
        restarted.jobs.wait(restarted.analysis.start(project.id).id, 240)
        assert restarted.analysis.known(project.id).status == "complete"


def test_an_analysis_that_outlives_its_project_leaves_nothing(assistant, project):
    def delete_then_search(*arguments):
        assistant.projects.delete(project.id)
        return GatedRunner()(*arguments)

    Assistant(assistant.database, delete_then_search).analysis.complete(project.id)
    assert Assistant(assistant.database).analysis.known(assistant.projects.create(SHOP).id).conflicts == ()


def test_a_what_if_is_compared_with_its_parent(assistant, project):
    parent = assistant.steps.create(project.id, [C])
    child = assistant.steps.follow(parent.id, enforce=[B], overrides=["!up(m2)"])
    comparison = assistant.analysis.compare(child.id)
    assert (comparison.conflicts.gained, comparison.conflicts.lost) == (((C,),), ((B, C),))
    assert (comparison.actions.added, comparison.actions.removed) == (("(make b m1)",), ("(make c m2)",))
    assert assistant.analysis.known(project.id).conflicts == ((B, C),)


def test_a_task_too_large_to_analyse_still_shows_the_changes_that_matter_most(assistant, project):
    def limited(task, request, control, on_partial):
        return request.abandoned("time") if len(request.soft) > 2 else GatedRunner()(task, request, control, on_partial)

    assistant.goals.add(project.id, "F (done(a) & done(c))", id="both")
    parent = assistant.steps.create(project.id, [A, B])
    child = assistant.steps.follow(parent.id, overrides=["budget = 4"])
    changes = Assistant(assistant.database, limited).analysis.compare(child.id, seconds=240).conflicts
    assert (changes.gained, changes.lost, changes.complete) == ((("both",), (A, B)), (), False)


def test_a_partial_comparison_claims_only_what_is_proven():
    after = Analysis(tuple("abcde"), (("a", "b"), ("a", "d"), ("c", "d"), ("e",)), (), complete=True)
    before = Analysis(tuple("abcd"), (("c",),), (), complete=False, solvable=(("a", "b"),))
    assert only_in(after, before) == (("a", "b"), ("c", "d"), ("e",))
