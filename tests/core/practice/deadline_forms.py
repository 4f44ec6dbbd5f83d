"""Deadlines as members type or paste them, on Tuesday 2026-12-22 at 10:00 in Seoul, and what each must give.

An outcome is a moment, `ask` and the moments on offer, or a refusal's key and the word that it names.
"""

FORMS = {
    # A day alone
    "12-22 23:59": "오늘|오늘까지|오늘 중|오늘 안에|금일|오늘 밤|today|tonight|EOD|end of day|화|12/22|22일까지",
    "12-23 23:59": "내일|낼|낼까지|익일|tomorrow|tmr|tmrw|by tomorrow|tomorrow night|내일(수)|내일(12/23)|수욜",
    "12-24 23:59": "모레|내일모레|낼모레|내일 모레|day after tomorrow|목|목요일|목욜|이번 주 목|이번 목요일|오는 목요일"
    "|목요일 밤까지|Thu|Thurs.|thursday|this Thursday|this coming Thursday|EOD Thursday|~목|금주 목요일",
    "12-25 23:59": "금욜|금|금요일까지요|글피|Friday|until Fri|3일 뒤 금요일|25일까지|the 25th|25일(금)",
    "12-27 23:59": "일|일요일|주말까지|이번 주말|이번 주까지|이번 주 안에|this weekend|end of the week|this week|12/27 일",
    "12-28 23:59": "월|다음 주 월요일|담주 월|차주 월요일|next Monday|this Monday|Monday next week|12/28일",
    "12-31 23:59": "12/31|~12/31|12.31|12.31.|12-31|12월 31일|12월31일까지|12월 31|12월 31일 목요일|12/31(목)|12/31 (목요일)"
    "|Dec 31|Dec. 31st|31 Dec|31st of December|Dec 31, 2026|Thu, Dec 31|31 December 2026|31-Dec-2026|12/31/2026"
    "|31/12/2026|31.12.2026|12/31/26|26.12.31|26/12/31|26년 12월 31일|2026-12-31|2026/12/31|2026. 12. 31.|20261231"
    "|2026년 12월 31일|１２／３１|이번 달 말|월말|말일|12월 말|연말까지|end of month|end of the year|31일까지|31일 목요일"
    "|Thu 31st|이번 달 31일|다음 주 목(12/31)|마감: 12/31|12/31 마감|31/12|12/31 2026",
    "01-03 23:59": "Jan 3 2027|January 3rd, 2027|1월 3일|내년 1월 3일|다음 달 3일|다음 주말|다음 주 일요일|3일 일요일|27.1.3|1/3",
    "01-07 23:59": "2주 뒤 목요일|다다음 주 목요일|Thursday in 2 weeks|1/7 목",
    "01-31 23:59": "다음 달 말|1월 말일|end of January|end of next month",
    # A day and a time
    "12-24 21:00": "목 21:00|목21:00|목 21시|목요일 저녁 9시까지|목 오후 9시|목 밤 아홉 시|목 PM 9:00|목 저녁 9|목 2100|목 21.00"
    "|목 ２１：００|Thu 9pm|Thu 9 P.M.|9pm on Thursday|Thu @ 9pm|Thursday evening at 9|Thu 21:00 KST|Thu 12:00pm UTC"
    "|목 21시 (한국 시간)|Thu 9pm Asia/Seoul|Thu 7am EST|목 21시 전까지|before Thu 9pm|모레 21시 정각|24일 21시|2일 후 21:00"
    "|12/24 pm9시|12/24 PM 9:00|no later than Thu 9pm|2100 Thu|21.00 목|Thu - 9pm|Thu nine pm",
    "12-24 21:30": "Thu 9:30pm|Thu 9.30pm|Thu 930pm|목 오후 9시 반|목 21시 30분|목 21시30|목 밤 아홉시 삼십분|목 21.30",
    "12-22 23:30": "tonight 11:30|11:30 tonight|오늘 밤 11시 반|23:30|11:30pm|Today at 11:30 PM|오늘 오후 11:30",
    "12-22 21:00": "오늘 9시|tonight at 9|9pm|저녁 9시|21시|화 21:00|today 9 o'clock",
    "12-22 12:00": "정오|noon|12 noon|낮 12시|오후 12시|12pm|2시간|두 시간 뒤|in 2 hours|2h|120분|2 hrs from now",
    "12-23 00:00": "자정|오늘 자정까지|밤 12시|midnight|tonight at midnight|tonight 12am|24:00|오늘 24시|내일 0시|12 midnight",
    "12-23 01:00": "오늘 밤 1시|tonight 1am|내일 새벽 1시|새벽 한 시",
    "12-23 09:00": "09:00|9am|내일 아침 9시|낼 오전 9시|tomorrow morning at 9|9 in the morning tomorrow|내일 09시",
    "12-28 00:00": "일요일 24시|일 24:00|일요일 자정|Sunday midnight|일요일 밤 12시|Mon 12am",
    "12-29 23:30": "담주 화욜 밤 열한시 반|다음주 화요일 23:30|next week Tue 11:30pm",
    "12-29 09:00": "화 09:00|Tue 9am",
    "12-31 23:59:59": "12/31 23:59:59|2026-12-31T23:59:59|12/31 23시 59분 59초|Dec 31 11:59:59 PM",
    "12-31 11:00": "2026-12-31 11:00|12/31 오전 11시",
    "01-01 00:00": "12/31 24:00|12월 31일 자정|1/1 0시|Friday, January 1, 2027 12:00 AM|2027년 1월 1일 금요일 오전 12:00",
    # What Discord shows or takes, and what programs print
    "01-07 21:00": "2027년 1월 7일 목요일 오후 9:00|2027년 1월 7일 오후 9:00|2027. 1. 7. 오후 9:00|2027.01.07. 오후 9:00"
    "|27. 1. 7. 오후 9:00|1/7 목 21:00|1/7(목) 21:00|Thu Jan 7, 21:00|Thursday, January 7, 2027 9:00 PM"
    "|Thursday, January 7, 2027 at 9:00\u202fPM|January 7, 2027 9:00 PM|Thursday, 7 January 2027 21:00"
    "|7 January 2027 at 21:00|1/7/27, 9:00 PM|01/07/2027 9:00 PM|<t:1799323200>|<t:1799323200:F>"
    "|<t:1799323200:F> (<t:1799323200:R>)|마감: 2027년 1월 7일 목요일 오후 9:00 (16일 후)"
    "|Due Thursday, January 7, 2027 9:00 PM (in 16 days)|2027-01-07T21:00|2027-01-07 21:00:00|2027-01-07T12:00:00Z"
    "|2027-01-07T12:00:00.000Z|2027-01-07T21:00:00+09:00|2027-01-07T07:00-05:00|Thu, 07 Jan 2027 13:00:00 GMT+1"
    "|Jan 7 9pm UTC+9|`1/7 21:00`|**1/7 21:00**",
    # Spans
    "12-25 10:00": "3일|3일 후|3일 뒤에|3일 이내|3일간|사흘|삼일 뒤|지금부터 3일|3 days|in 3 days|three days|3d|+3d|72시간|within 3 days",
    "12-23 22:00": "1일 12시간|1d12h|1 day and 12 hours|36h|1.5 days|하루 반",
    "12-22 11:30": "1시간 30분|1시간 반|한 시간 반 뒤|1.5시간|90 min|1h 30m|an hour and a half",
    "12-22 10:30": "30분|half an hour|30 minutes later",
    "12-29 10:00": "일주일|1주|1주일 뒤|한 주|일 주일|7일|a week|in one week|1w",
    "01-05 10:00": "2주|이주일|2주 후|14일 후|14 days|two weeks",
    "01-22 10:00": "한 달|1개월 후|in a month|31일 후",
    "01-31 10:00": "40일",
    # More than one reading
    "ask 12-24 09:00, 12-24 21:00": "목 9시|Thu 9:00|Thu at 9|목요일 아홉시",
    "ask 12-27 11:59, 12-27 23:59": "일요일 11:59|Sun 11:59|일 11시 59분",
    "ask 12-24 12:00, 12-25 00:00": "목 12시|Thu 12:00",
    "ask 12-22 21:00, 12-23 09:00": "9시|9:00",
    "ask 12-31 23:59, 01-22 10:00": "31일",
    "ask 01-01 10:00, 01-10 23:59": "10일",
    "ask 12-25 10:00, 01-03 23:59": "3일까지",
    "ask 12-25 21:00, 01-03 21:00": "3일 21:00",
    "ask 12-30 21:00, 12-31 21:00": "12/30(목) 21:00|Thu Dec 30 9pm|30일 목요일 21시",
    "ask 12-30 09:00, 12-30 21:00, 12-31 09:00, 12-31 21:00": "12/30(목) 9시",
    "ask 12-23 23:59, 12-24 23:59": "내일 목요일|내일(12/24)",
    "ask 12-23 23:59": "12/21(수)",
    "ask 12-24 23:59, 12-31 23:59": "next Thursday|다음 목요일|다음 주 목(12/24)",
    "ask 12-29 10:00, 01-03 23:59": "next week|다음 주까지",
    "ask 12-26 21:00, 12-27 21:00": "주말 21시",
    "ask 01-07 21:00": "07/01/2027 21:00",
    # Refused
    "past": "today 9:30am|오늘 09:00|이번 주 월|12/21|어제|yesterday|2026-01-01|0일|Dec 31, 2025|<t:1000000000:F>|올해 1월 3일",
    "far": "61일|3/15|99999주|Dec 31, 2027|3개월|내년 12월 31일|2207-01-07",
    "no_date": "2/30|2월 29일|13월 1일|Feb 30|2027-02-29|11월 31일|9999-12-31|32일까지 21시",
    "no_time": "목 25:00|목 21:60|오전 13시|Thu 13am|오전 9pm|아침 21시",
    "needs_time": "내일 저녁|목 오후|tomorrow morning|before Thursday|목요일 전까지",
    "needs_day": "1월|다음 달|January|2027년|다음 주 21시",
    "twice": "목 금|12/24~12/31|9pm 10pm|내일 모레 글피|목 21:00 KST UTC",
    "clash": "3시간 뒤 21:00|내일 3시간|12/31 (2일 후)|<t:1799323200:F> 21:00",
    "unread": "| |까지|KST",
    "unknown 쯤": "목 21시 쯤",
    "unknown 매주": "매주 목 21:00",
    "unknown 수업": "수업 전까지|목 수업 끝나고",
    "unknown 전": "3일 전|9시 10분 전|하루 전|1주 전 목 21시",
    "unknown before": "2 days before Thursday 9pm",
    "unknown 이": "이 주 목요일",
    "unknown ago": "3 days ago",
    "unknown soon": "soon",
    "unknown Thrusday": "Thrusday 9pm",
    "unknown CST": "Thu 9pm CST",
    "unknown 3": "3",
    "unknown 9": "목 9|Dec 31 9",
    "unknown 2026": "목 2026",
    "unknown 2~3일": "2~3일",
    "unknown 1-3일": "1-3일",
    "unknown 09:00-10:00": "내일 09:00-10:00",
    "unknown from": "a week from Thursday",
    "unknown 첫째": "1월 첫째 주 목요일",
}
