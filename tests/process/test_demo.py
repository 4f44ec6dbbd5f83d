from pathlib import Path

import pytest
import simcord
from playwright.sync_api import expect

from cogs.app.demo_scripts import INSERTIONS
from cogs.help.pages import opening
from core.text.language import Speaker
from tests.support.browser import CHROMIUM, MESSAGES, visiting
from tests.support.examples import commands_in, examples
from tests.support.learners import SLOW_TO_EXPLAIN

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium or Chrome on PATH")


@pytest.mark.sweep
def test_the_first_five_minutes_on_a_phone_in_korean(tmp_path):
    with visiting("ko", 360, tmp_path) as visitor:
        visitor.sees("/뱀 예제:3")
        for command, answer in (
            ("/뱀 예제:3", "13초에 게임이 끝나요"),
            ("/spiral size:7 find:35", "35는 5행 7열"),
            ("/문제 목록", "바로 쓸 수 있는 문제"),
            ("/풀기 문제:토마토 예제:1", "8일째에"),
            ("/라운드 분:30", "아직 참가한"),
        ):
            visitor.type(command)
            expect(visitor.sees(answer)).to_be_in_viewport()
        assert visitor.page.evaluate(
            "[...document.querySelectorAll('pre')].every(each => each.scrollWidth <= each.clientWidth)"
        )
        visitor.press("내일로 건너뛰기")
        visitor.sees("라운드 결과")
        visitor.press("틀린 코드 디버그해 보기")
        expect(visitor.sees("이 입력에서 틀렸어요").get_by_text("이 입력에서")).to_be_in_viewport()


@pytest.mark.sweep
def test_a_command_counts_though_the_clock_has_redrawn_the_page_since(tmp_path):
    with visiting("en", 1000, tmp_path) as visitor:
        visitor.page.route(
            "**/api/action",
            lambda route: route.continue_(post_data=route.request.post_data_json | {"published_revision": 1}),
        )
        visitor.type("/snake example:3")
        visitor.sees("ends in second 13")


@pytest.mark.sweep
def test_a_click_counts_while_the_page_reports_its_size(tmp_path):
    with visiting("en", 1000, tmp_path) as visitor:
        page = visitor.page
        visitor.type("/snake example:3")
        visitor.sees("ends in second 13")
        expect(page.locator("#action-status")).not_to_contain_text("…")
        page.route("**/api/action", lambda route: None)
        page.set_viewport_size({"width": 900, "height": 700})
        expect(page.locator("#action-status")).to_have_text("Updating viewport…")
        page.get_by_role("button", name="Privacy", exact=True).dispatch_event("click")
        page.unroute_all()  # which lets the report through
        visitor.sees("/forget")


@pytest.mark.sweep
def test_the_counterexample_is_in_view_before_it_is_explained(tmp_path):
    with visiting("en", 360, tmp_path, height=560) as visitor:
        visitor.type("/debug problem:stones language:python")
        visitor.page.locator(".modal-body textarea").fill(SLOW_TO_EXPLAIN)
        visitor.press("Submit")
        expect(visitor.sees("Wrong answer").get_by_text("Wrong answer")).to_be_in_viewport()
        assert visitor.page.locator("#action-status").inner_text() == "Completing action…"


@pytest.mark.sweep
def test_a_stuck_member_describes_a_problem_on_a_phone_in_korean(tmp_path):
    right = "s = input()\nwhile '()' in s:\n    s = s.replace('()', '')\nprint('NO' if s else 'YES')"
    wrong = "s = input()\nprint('YES' if s.count('(') == s.count(')') else 'NO')"
    with visiting("ko", 360, tmp_path) as visitor:
        boxes = visitor.page.locator(".modal-body textarea")
        visitor.type("/디버그 문제:괄호")
        visitor.press("예제 넣기")
        boxes.nth(0).fill("(())")
        boxes.nth(1).fill("YES")
        visitor.press("Submit")
        visitor.press("입력 형식 적기")
        expect(boxes).to_have_value("?..?글자 ()")
        boxes.fill("2..50글자 ()")
        visitor.press("Submit")
        visitor.sees("입력 형식에 맞아요")
        visitor.press("저장")
        visitor.press("기준 풀이 넣기")
        boxes.fill(right)
        visitor.press("Submit")
        visitor.sees("고마워요")
        visitor.type("/디버그 문제:괄호")
        boxes.fill(wrong)
        visitor.press("Submit")
        expect(visitor.sees("출력이 달라요").locator("pre").first).to_have_text(")(")


@pytest.mark.sweep
def test_one_enter_is_enough_however_the_command_was_reached(tmp_path):
    with visiting("en", 360, tmp_path) as visitor:
        page = visitor.page
        visitor.type("/pract")  # this Enter picks it from the list
        page.keyboard.press("Enter")
        visitor.sees("★")
        visitor.settle()
        page.route("**/api/commands", lambda route: None)  # the list is still loading
        visitor.become("Heewon")
        visitor.type("/snake example:3")
        visitor.sees("ends in second 13")
        visitor.settle()
        page.route("**/api/action", lambda route: None)  # a click is still being answered
        visitor.press("Privacy")
        page.locator("#channel-composer-input").fill("/spiral size:7 find:35")
        page.keyboard.press("Enter")
        page.unroute_all()
        visitor.sees("row 5")


@pytest.mark.sweep
def test_a_week_of_homework_with_several_members(tmp_path):
    say = Speaker("ko")
    with visiting("ko", 360, tmp_path) as visitor:
        visitor.type("/과제 내기 문제:2839 마감:3일 뒤")
        visitor.sees("설탕 배달")
        visitor.become("선영")
        visitor.press(say("button.my_homework"))
        visitor.press(say("button.submit_code"))
        visitor.upload("sugar.py", b"n = int(input())\nprint(n // 5)\n")
        visitor.press("Submit")
        visitor.sees("이 입력에서 틀렸어요")
        visitor.become("상근")
        expect(visitor.page.locator(".thread-summary")).to_have_count(0)  # so help is asked in the channel
        visitor.press("일주일 건너뛰기")
        visitor.sees("마감됐어요")
        visitor.press(say("button.manage"))
        visitor.press(say("button.export"))
        visitor.sees(".csv")
        assert "선영" in visitor.download().decode("utf-8-sig")


def test_each_change_to_a_script_has_its_one_place():
    scripts = Path(simcord.__file__).parent / "preview/static"
    assert {(scripts / each.file).read_text("utf-8").count(each.before) for each in INSERTIONS} == {1}


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_example_runs_on_one_enter(tmp_path, language):
    first_five = commands_in(opening(True, Speaker(language)))
    shows = dict(zip(first_five, ("💥", "🪨", "❌", "2839", "★"), strict=True))
    with visiting(language, 360, tmp_path) as visitor:
        form = visitor.page.locator(".modal-body")
        for example in examples(language):
            visitor.settle()
            before = visitor.last.get_attribute("data-message-id")
            reply = visitor.page.locator(f"{MESSAGES}:last-child:not([data-message-id='{before}'])")
            visitor.type(example)
            expect(reply.or_(form), example).to_be_visible()
            visitor.settle()
            if form.count() and example not in shows:
                visitor.press("Cancel")
                continue
            expect(reply, example).to_contain_text(shows.get(example, "Snailstone"))
            expect(reply, example).not_to_contain_text("⚠️")
