"""What a stage's pods run. Workers and the learner meet only in the store."""

from phoneyard.descriptors import allow_many_descriptors
from phoneyard.memory import use_system_allocator

use_system_allocator()
allow_many_descriptors()
