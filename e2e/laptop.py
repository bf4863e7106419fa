"""A user outside the cluster: plays one episode on a pool's phone, and prints how it went."""

import json
import sys

from phoneyard import Client

with Client.connect() as farm, farm.lease(pool=sys.argv[1]) as lease:
    (phone,) = lease.phones
    seen = phone.reset(task="contacts.add", seed=3)
    while not (seen.done or seen.truncated):
        seen = phone.step(phone.reference())
    print(json.dumps({"relayed": phone.relayed, "success": phone.verify().success}))
