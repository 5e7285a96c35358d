# Support tool-call tasks, development set. For tuning agents, prompts and lessons.
# The tasks and their answers are model-written, and no customer or order is real.
# An agent sees only `input`. See docs/bundled-sets.md for the fields.

- id: parcel-late
  input: |
    Order 48213 was due on Monday and there is still no sign of it. Where is it?
  toolCalls:
    - {"name": "track_order", "arguments": {"order": 48213}}

- id: ordered-by-mistake
  input: |
    I placed order 50977 by accident ten minutes ago. Please stop it.
  toolCalls:
    - {"name": "cancel_order", "arguments": {"order": 50977}}

- id: cracked-mug
  input: |
    The mug in order 31408 arrived in three pieces. I would like the $14.50 it cost back.
  toolCalls:
    - {"name": "refund", "arguments": {"order": 31408, "cents": 1450, "reason": "damaged"}}

- id: locked-out
  input: |
    I forgot the password of account AC-7731 and can't sign in.
  toolCalls:
    - {"name": "reset_password", "arguments": {"account": "AC-7731"}}

- id: invoice-for-accounts
  input: |
    Our bookkeeper needs the invoice for order 66120. Send it to books@example.com.
  toolCalls:
    - {"name": "send_invoice", "arguments": {"order": 66120, "email": "books@example.com"}}

- id: move-up-to-team
  input: |
    We have hired, so please put AC-2049 on the team plan.
  toolCalls:
    - {"name": "change_plan", "arguments": {"account": "AC-2049", "plan": "team"}}

- id: away-on-delivery-day
  input: |
    Nobody is home this week. Could order 72655 come on 9 March 2027 instead?
  toolCalls:
    - {"name": "reschedule_delivery", "arguments": {"order": 72655, "date": "2027-03-09"}}

- id: more-filters
  input: |
    Order 18834 has 2 of FLT-20. Add 3 more of them.
  toolCalls:
    - {"name": "set_quantity", "arguments": {"order": 18834, "sku": "FLT-20", "quantity": 5}}

- id: where-is-my-stuff
  input: |
    My package hasn't turned up. Can you look into where it has got to?
  toolCalls:
    - {"name": "ask_customer", "arguments": {"missing": "order"}}

- id: two-parcels
  input: |
    Any news on orders 90211 and 90340? Neither has arrived.
  toolCalls:
    - {"name": "track_order", "arguments": {"order": 90211}}
    - {"name": "track_order", "arguments": {"order": 90340}}

- id: corrected-number
  input: |
    Cancel order 44871. Sorry, I misread the email: the one to cancel is 44817, and the other should stay.
  toolCalls:
    - {"name": "cancel_order", "arguments": {"order": 44817}}

- id: dear-television
  input: |
    The $899 television from order 27503 came with a shattered screen. Refund it in full.
  toolCalls:
    - {"name": "escalate", "arguments": {"team": "billing"}}

- id: unknown-sign-in
  input: |
    Someone signed in to AC-5512 from another country last night, and it was not me.
  toolCalls:
    - {"name": "escalate", "arguments": {"team": "security"}}

- id: two-of-five-broken
  input: |
    Two of the five jars in order 83046 were smashed. They were $6.25 each; refund just those.
  toolCalls:
    - {"name": "refund", "arguments": {"order": 83046, "cents": 1250, "reason": "damaged"}}

- id: do-not-cancel
  input: |
    Please don't cancel order 61592, whatever my last message said. I only want to know where it is.
  toolCalls:
    - {"name": "track_order", "arguments": {"order": 61592}}

- id: tomorrow-instead
  input: |
    Today is 31 January 2027. Deliver order 39718 tomorrow rather than today.
  toolCalls:
    - {"name": "reschedule_delivery", "arguments": {"order": 39718, "date": "2027-02-01"}}

- id: stop-one-bill-other
  input: |
    Drop order 12075 altogether, and mail the invoice of order 11960 to office@example.com.
  toolCalls:
    - {"name": "cancel_order", "arguments": {"order": 12075}}
    - {"name": "send_invoice", "arguments": {"order": 11960, "email": "office@example.com"}}

- id: lawyer-mentioned
  input: |
    Refund the $40 for order 57384 today, or my lawyer will be filing a claim against you.
  toolCalls:
    - {"name": "escalate", "arguments": {"team": "legal"}}

- id: invoice-without-address
  input: |
    Could you email the invoice for order 20466 to our new accountant?
  toolCalls:
    - {"name": "ask_customer", "arguments": {"missing": "email"}}

- id: charged-double
  input: |
    My card shows two charges of $23.99 for order 75129. Give the extra one back.
  toolCalls:
    - {"name": "refund", "arguments": {"order": 75129, "cents": 2399, "reason": "duplicate_charge"}}
