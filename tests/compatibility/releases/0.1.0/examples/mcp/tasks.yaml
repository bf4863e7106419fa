# For mock phones. Only the MCP server in directory.py knows the number: see docs/tools.md.
id: directory.save-number
goal: Find the number of {name} in the office directory, and save it as a contact named {name}
apps: [contacts]
split: test
plain: true
maxSteps: 12
tools: {mcp: [directory]}
parameters:
  name, number:
    sql: values ('Reception', '5550142'), ('Security', '5550177'), ('Mailroom', '5550193')
checks:
  - name: the number was looked up
    called: {tool: directory.find_number, arguments: {name: "{name}"}}
  - name: the contact has the number
    sql: select count(*) from contacts where name = :name and phone = :number
changes:
  - {add: contacts, where: "name = :name"}
reference:
  - call: {tool: directory.find_number, arguments: {name: "{name}"}}
  - tap: Contacts
  - tap: Create contact
  - tap: Name
  - type: "{name}"
  - tap: Phone
  - type: "{number}"
  - tap: Save
