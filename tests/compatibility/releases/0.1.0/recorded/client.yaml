['[(True, ''me'', 2)]', True False True, Add a note called Tea 64 128 b'\x89PNG', org.example.notes False
    False 1, InvalidAction, 'False', True True, 'True True 1.0 [True, True]', LeaseTimeout, LeaseLost
    True, '[''What is the first note called?'', ''What is the first note called?'']']
