# Support extraction tasks, development set. For tuning agents, prompts and lessons.
# The tasks and their answers are model-written, and no customer or order is real.
# An agent sees only `input`. See docs/bundled-sets.md for the fields.

- id: order-and-sku
  input: |
    Reply with only a JSON object that has these keys: order (integer), sku (string).

    Message: Hi, item KTL-4 is missing from the box for order #48820.
  expected: {"order": 48820, "sku": "KTL-4"}

- id: price-in-cents
  input: |
    Reply with only a JSON object that has these keys: order (integer), cents (integer amount charged).

    Message: I was billed $1,204.50 for order 30917 and would like a receipt.
  expected: {"order": 30917, "cents": 120450}

- id: no-order-given
  input: |
    Reply with only a JSON object that has these keys: email (string), order (integer, or null if not stated).

    Message: Write to help-me@example.com. I can't find my order number anywhere.
  expected: {"email": "help-me@example.com", "order": null}

- id: written-date
  input: |
    Reply with only a JSON object that has these keys: account (string), cancel_on (YYYY-MM-DD).

    Message: Close AC-8812 on the third of June, 2027, when our contract ends.
  expected: {"account": "AC-8812", "cancel_on": "2027-06-03"}

- id: several-orders
  input: |
    Reply with only a JSON object that has these keys: orders (list of integers, as first mentioned, without repeats).

    Message: 70551 came, 70498 didn't, and 70551 was dented. Still waiting on 70602 too.
  expected: {"orders": [70551, 70498, 70602]}

- id: new-address-only
  input: |
    Reply with only a JSON object that has these keys: old_email (string), new_email (string).

    Message: Use work@example.com from now on; home@example.com is being shut down.
  expected: {"old_email": "home@example.com", "new_email": "work@example.com"}

- id: refund-declined
  input: |
    Reply with only a JSON object that has these keys: order (integer), wants_refund (boolean).

    Message: No need to refund 22764, a replacement would be much better.
  expected: {"order": 22764, "wants_refund": false}

- id: line-items
  input: |
    Reply with only a JSON object that has these keys: items (list of objects with sku and an integer quantity, in the order given).

    Message: Quote me for a dozen PEN-1 and two PAD-7.
  expected: {"items": [{"sku": "PEN-1", "quantity": 12}, {"sku": "PAD-7", "quantity": 2}]}

- id: postcode-zero
  input: |
    Reply with only a JSON object that has these keys: postcode (string), country (two-letter ISO code).

    Message: Shipping goes to 02134 in the United States.
  expected: {"postcode": "02134", "country": "US"}

- id: topic-billing
  input: |
    Reply with only a JSON object that has these keys: topic (one of billing, shipping, login).

    Message: The parcel was on time and signing in works fine, but why is there a second fee on my statement?
  expected: {"topic": "billing"}

- id: error-report
  input: |
    Reply with only a JSON object that has these keys: status (integer HTTP code), path (string), version (string).

    Message: Since updating to 4.10, every POST to /v2/carts gives a 503.
  expected: {"status": 503, "path": "/v2/carts", "version": "4.10"}

- id: outage-length
  input: |
    Reply with only a JSON object that has these keys: minutes (integer length of the outage).

    Message: The dashboard was down from 09:40 until 11:05 this morning.
  expected: {"minutes": 85}

- id: corrected-quantity
  input: |
    Reply with only a JSON object that has these keys: sku (string), quantity (integer finally wanted).

    Message: Make it 8 of MUG-2. Wait, two colleagues just dropped out, so 6.
  expected: {"sku": "MUG-2", "quantity": 6}

- id: star-rating
  input: |
    Reply with only a JSON object that has these keys: stars (integer out of five), would_recommend (boolean).

    Message: Four stars from me. Even so, I wouldn't tell friends to buy it.
  expected: {"stars": 4, "would_recommend": false}

- id: european-amount
  input: |
    Reply with only a JSON object that has these keys: amount (number), currency (ISO code).

    Message: Invoice total reads 1.250,75 euros, which seems high.
  expected: {"amount": 1250.75, "currency": "EUR"}

- id: quoted-thread
  input: |
    Reply with only a JSON object that has these keys: order (integer that the newest message is about).

    Message: That's sorted, thanks. Now 61230 is late.
    > Earlier: your order 60877 has been refunded.
  expected: {"order": 61230}

- id: callback-window
  input: |
    Reply with only a JSON object that has these keys: from (HH:MM, 24-hour), to (HH:MM, 24-hour).

    Message: Ring me between half past two and four in the afternoon.
  expected: {"from": "14:30", "to": "16:00"}

- id: nothing-damaged
  input: |
    Reply with only a JSON object that has these keys: damaged_skus (list of strings).

    Message: The carton was crushed, yet LMP-5 and SHD-5 inside are both perfectly fine.
  expected: {"damaged_skus": []}

- id: seats-and-plan
  input: |
    Reply with only a JSON object that has these keys: account (object with id and plan), seats (integer total after the change).

    Message: AC-4471 is on the team plan with 15 seats. Add five.
  expected: {"account": {"id": "AC-4471", "plan": "team"}, "seats": 20}

- id: coupon-case
  input: |
    Reply with only a JSON object that has these keys: coupon (string, exactly as typed), percent (integer discount promised).

    Message: Code SprinG15x should take 15% off, but checkout took off only 5%.
  expected: {"coupon": "SprinG15x", "percent": 15}
