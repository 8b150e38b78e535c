from controller.web.server import main

main()
