from core.homework.editing import may_be_renames, relisted
from core.homework.model import Homework, Task


def test_the_likeliest_renames_come_first():
    titles = ["타겟 넘버", "네트워크", "단어 변환", "여행 경로", "가장 먼 노드", "입국 심사", "징검다리"]
    before = Homework(1, 1, 1, 1, "ko", "", [Task(each + "ㅋ") for each in titles], range(7), 0, None)
    after = relisted(before, [Task(each) for each in titles])
    assert sorted(may_be_renames(before, after)[:7]) == [(at, 7 + at) for at in range(7)]
