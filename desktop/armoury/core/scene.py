from armoury.core.combat.attempt import Thrower

__all__ = ["Thrower"]
