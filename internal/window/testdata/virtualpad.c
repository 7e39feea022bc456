/* Preloaded into the game by the tests, to work SDL's virtual gamepad. Orders come on descriptor 3,
   three bytes each: p(lug), u(nplug), b(utton) NUMBER DOWN, or a(xis) NUMBER VALUE/256. */
#define _GNU_SOURCE
#define SDL_DISABLE_IMMINTRIN_H
#include <SDL2/SDL.h>
#include <dlfcn.h>
#include <poll.h>
#include <unistd.h>

static void obey(const signed char order[3]) {
    static SDL_Joystick *pad;
    static int device;
    switch (order[0]) {
    case 'p':
        device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
        pad = SDL_JoystickOpen(device);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
        break;
    case 'u':
        SDL_JoystickClose(pad);
        SDL_JoystickDetachVirtual(device);
        break;
    case 'b':
        SDL_JoystickSetVirtualButton(pad, order[1], order[2]);
        break;
    case 'a':
        SDL_JoystickSetVirtualAxis(pad, order[1], order[2] * 256);
        break;
    }
    SDL_JoystickUpdate();
}

/* One order is obeyed each time that the game has taken every event, so none is missed. */
int SDL_PollEvent(SDL_Event *event) {
    static int (*next)(SDL_Event *);
    if (!next) next = dlsym(RTLD_NEXT, "SDL_PollEvent");
    if (next(event)) return 1;
    struct pollfd orders = {3, POLLIN, 0};
    signed char order[3];
    if (poll(&orders, 1, 0) == 1 && read(3, order, 3) == 3) obey(order);
    return 0;
}
