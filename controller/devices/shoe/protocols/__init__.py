"""A module for each registered protocol, whose `PARSER` is its parser's class."""

import importlib

from controller.devices.shoe.parser import Parser
from controller.settings.model import ShoeSettings
from controller.settings.protocols import registered


def new_parser(settings: ShoeSettings) -> Parser:
    module = importlib.import_module(f"{__name__}.{registered(settings.protocol)}")
    parser: Parser = module.PARSER(settings)
    return parser
