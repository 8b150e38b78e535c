from controller.journal.days import Calendar
from controller.journal.round_json import round_json


def timeless_json(played, currency):
    """For comparing two plays of one round."""
    return round_json(played, currency, Calendar(None)) | {"at": None}
