from tools.engines.programs import PROGRAMS

for program in PROGRAMS:
    print(f"Testing with {program.ensure()}")
