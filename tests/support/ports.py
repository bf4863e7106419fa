from phoneyard.local.ports import reserve_ports


def free_port():
    return reserve_ports(["any"])["any"]
