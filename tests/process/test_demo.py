import pytest
from playwright.sync_api import expect

from tests.support.browser import CHROMIUM, visiting


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium or Chrome on PATH")
def test_the_first_five_minutes_on_a_phone_in_korean(tmp_path):
    with visiting("ko", 360, tmp_path) as visitor:
        visitor.sees("/뱀 예제:3")
        for command, answer in (
            ("/뱀 예제:3", "13"),
            ("/spiral size:7 find:35", "35는 5행 7열"),
            ("/라운드 분:1", "아직 참가한"),
        ):
            visitor.type(command)
            expect(visitor.sees(answer)).to_be_in_viewport()
        assert visitor.page.evaluate(
            "[...document.querySelectorAll('pre')].every(each => each.scrollWidth <= each.clientWidth)"
        )
        visitor.press("내일로 건너뛰기")
        visitor.sees("라운드 결과")
        visitor.press("틀린 코드 디버그해 보기")
        expect(visitor.sees("이 입력에서 틀렸어요")).to_be_in_viewport()
