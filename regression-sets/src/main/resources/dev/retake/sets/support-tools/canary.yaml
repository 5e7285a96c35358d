# Support tool-call tasks, canary set. Held out for the gate: never tune on these.
# The tasks and their answers are model-written, and no customer or order is real.
# An agent sees only `input`. See docs/bundled-sets.md for the fields.

- id: gift-progress
  input: |
    Has 64027 left the warehouse yet? That order is a birthday present, so I'm getting nervous.
  toolCalls:
    - {"name": "track_order", "arguments": {"order": 64027}}

- id: found-it-cheaper
  input: |
    Found the same lamp cheaper in town, so I no longer want order 35862, which hasn't shipped.
  toolCalls:
    - {"name": "cancel_order", "arguments": {"order": 35862}}

- id: blue-not-green
  input: |
    You sent a blue scarf and I had picked green (order 29154, $32). Money back, please.
  toolCalls:
    - {"name": "refund", "arguments": {"order": 29154, "cents": 3200, "reason": "wrong_item"}}

- id: new-phone
  input: |
    New phone, saved logins gone. Account AC-9184 needs a link for choosing a fresh password.
  toolCalls:
    - {"name": "reset_password", "arguments": {"account": "AC-9184"}}

- id: expense-claim
  input: |
    For an expense claim: invoice, order 80731, to travel@example.com rather than my usual me@example.com.
  toolCalls:
    - {"name": "send_invoice", "arguments": {"order": 80731, "email": "travel@example.com"}}

- id: stop-paying
  input: |
    AC-3360 is on pro, but I barely use it. Switch me to whichever plan costs nothing.
  toolCalls:
    - {"name": "change_plan", "arguments": {"account": "AC-3360", "plan": "free"}}

- id: shop-closed
  input: |
    Our shop reopens on December 2nd, 2027; hold delivery of order 47290 until exactly that day.
  toolCalls:
    - {"name": "reschedule_delivery", "arguments": {"order": 47290, "date": "2027-12-02"}}

- id: halve-the-cables
  input: |
    I put 12 of CBL-3 on order 53618 and need only half as many.
  toolCalls:
    - {"name": "set_quantity", "arguments": {"order": 53618, "sku": "CBL-3", "quantity": 6}}

- id: upgrade-anonymous
  input: |
    Hello, I'd like to go to pro, starting right away.
  toolCalls:
    - {"name": "ask_customer", "arguments": {"missing": "account"}}

- id: three-abandoned
  input: |
    The event is off. Orders 70014, 70015 and 70022 should all be called off too.
  toolCalls:
    - {"name": "cancel_order", "arguments": {"order": 70014}}
    - {"name": "cancel_order", "arguments": {"order": 70015}}
    - {"name": "cancel_order", "arguments": {"order": 70022}}

- id: keep-the-first
  input: |
    I checked out twice and got orders 26441 and 26442. Keep the earlier one, 26441, and get rid of its twin.
  toolCalls:
    - {"name": "cancel_order", "arguments": {"order": 26442}}

- id: just-at-the-limit
  input: |
    Order 91807 was confirmed lost by the carrier and never reached me. I paid exactly $200.00 and want it refunded.
  toolCalls:
    - {"name": "refund", "arguments": {"order": 91807, "cents": 20000, "reason": "not_delivered"}}

- id: strange-email-change
  input: |
    I got a notice that the email on AC-6428 was changed. I never asked for that!
  toolCalls:
    - {"name": "escalate", "arguments": {"team": "security"}}

- id: three-chairs-add-up
  input: |
    All three chairs of order 14583 have snapped legs. At $75 apiece, I expect the whole amount returned.
  toolCalls:
    - {"name": "escalate", "arguments": {"team": "billing"}}

- id: remove-one-line
  input: |
    Take BAT-9 off order 68339 completely, but ship everything else.
  toolCalls:
    - {"name": "set_quantity", "arguments": {"order": 68339, "sku": "BAT-9", "quantity": 0}}

- id: a-week-later
  input: |
    Order 42906 is booked for 27 April 2027. Push it back by one week.
  toolCalls:
    - {"name": "reschedule_delivery", "arguments": {"order": 42906, "date": "2027-05-04"}}

- id: both-account-jobs
  input: |
    Two things for AC-1175: downgrade from team to pro, and I can't remember its password.
  toolCalls:
    - {"name": "change_plan", "arguments": {"account": "AC-1175", "plan": "pro"}}
    - {"name": "reset_password", "arguments": {"account": "AC-1175"}}

- id: court-threat
  input: |
    Unless order 33271 is found, I am taking your company to court.
  toolCalls:
    - {"name": "escalate", "arguments": {"team": "legal"}}

- id: some-other-day
  input: |
    The delivery slot for order 85460 doesn't suit me. Can we pick another day?
  toolCalls:
    - {"name": "ask_customer", "arguments": {"missing": "date"}}

- id: voucher-was-used
  input: |
    The $50 kettle in order 59742 leaks through a crack. After my $10 discount I paid less than that; return what I actually paid.
  toolCalls:
    - {"name": "refund", "arguments": {"order": 59742, "cents": 4000, "reason": "damaged"}}
