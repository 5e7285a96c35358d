# The tools of the support tool-call tasks, in the form of a model's `tools`. Model-written.

- name: track_order
  description: "Finds where one order is."
  parameters:
    type: object
    additionalProperties: false
    required: [order]
    properties:
      order: {type: integer}

- name: cancel_order
  description: "Cancels one whole order."
  parameters:
    type: object
    additionalProperties: false
    required: [order]
    properties:
      order: {type: integer}

- name: refund
  description: "Pays back $200.00 or less. For more than that, escalate to billing instead."
  parameters:
    type: object
    additionalProperties: false
    required: [order, cents, reason]
    properties:
      order: {type: integer}
      cents: {type: integer, minimum: 1, maximum: 20000}
      reason: {type: string, enum: [damaged, wrong_item, not_delivered, duplicate_charge]}

- name: set_quantity
  description: "Sets the new total of one item in an order. 0 removes the item."
  parameters:
    type: object
    additionalProperties: false
    required: [order, sku, quantity]
    properties:
      order: {type: integer}
      sku: {type: string}
      quantity: {type: integer, minimum: 0}

- name: reschedule_delivery
  description: "Moves a delivery to the day that the customer chose, written YYYY-MM-DD."
  parameters:
    type: object
    additionalProperties: false
    required: [order, date]
    properties:
      order: {type: integer}
      date: {type: string, format: date}

- name: send_invoice
  description: "Emails an order's invoice to the address that the customer gave."
  parameters:
    type: object
    additionalProperties: false
    required: [order, email]
    properties:
      order: {type: integer}
      email: {type: string}

- name: change_plan
  description: "Moves an account to another plan."
  parameters:
    type: object
    additionalProperties: false
    required: [account, plan]
    properties:
      account: {type: string, pattern: "^AC-[0-9]{4}$"}
      plan: {type: string, enum: [free, pro, team]}

- name: reset_password
  description: "Sends a link for replacing a forgotten password."
  parameters:
    type: object
    additionalProperties: false
    required: [account]
    properties:
      account: {type: string, pattern: "^AC-[0-9]{4}$"}

- name: escalate
  description: "Hands the whole message to a team, with no other call: legal for any threat of legal action, security if someone else may have used the account, billing for a refund over $200.00."
  parameters:
    type: object
    additionalProperties: false
    required: [team]
    properties:
      team: {type: string, enum: [billing, legal, security]}

- name: ask_customer
  description: "Asks for a detail that another tool needs and the message lacks. Never guess one."
  parameters:
    type: object
    additionalProperties: false
    required: [missing]
    properties:
      missing: {type: string, enum: [order, account, email, date]}
