import json
import sys

for line in sys.stdin:
    turn = json.loads(line)
    fight = turn["view"]["fight"]
    empty = fight and [move for move in turn["legal"] if move["type"] == "place"
                       and fight["staff"][move["slot"]] is None and move["card"] not in fight["staff"]]
    print(json.dumps((empty or turn["legal"])[0]), flush=True)
